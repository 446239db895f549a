// The loops that a contestant would write, as yardsticks. Prints the seconds taken, then saves the table.
// Usage: loops {backward|sieve|nim} LAST OUTPUT TAKE...
//        loops piece LAST OUTPUT LEFT DOWN [LEFT DOWN]...
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

using Table = std::vector<std::uint8_t>;

static void backward(const std::vector<int>& takes, Table& wins) {
    const int size = wins.size();
    for (int pile = 0; pile < size; ++pile)
        for (int take : takes) {
            if (take > pile) break;
            if (!wins[pile - take]) {
                wins[pile] = 1;
                break;
            }
        }
}

static void sieve(const std::vector<int>& takes, Table& wins) {
    const int size = wins.size();
    for (int pile = 0; pile < size; ++pile)
        if (!wins[pile])
            for (int take : takes) {
                if (pile + take >= size) break;
                wins[pile + take] = 1;
            }
}

// The values in the benchmarks all fit in a byte.
static void nim(const std::vector<int>& takes, Table& values) {
    const int size = values.size();
    int seen_at[257] = {};
    for (int pile = 0; pile < size; ++pile) {
        for (int take : takes) {
            if (take > pile) break;
            seen_at[values[pile - take]] = pile + 1;
        }
        int value = 0;
        while (seen_at[value] == pile + 1) ++value;
        values[pile] = value;
    }
}

// A square board, row by row. The jumps come in pairs: how far left, and how far down.
static void piece(const std::vector<int>& jumps, int size, Table& wins) {
    const int count = jumps.size();
    for (int b = 0; b < size; ++b)
        for (int a = 0; a < size; ++a)
            for (int jump = 0; jump < count; jump += 2) {
                const int to_a = a - jumps[jump], to_b = b - jumps[jump + 1];
                if (to_a >= 0 && to_b >= 0 && !wins[to_b * size + to_a]) {
                    wins[b * size + a] = 1;
                    break;
                }
            }
}

int main(int count, char** arguments) {
    const std::string method = arguments[1];
    std::vector<int> takes;
    for (int index = 4; index < count; ++index) takes.push_back(std::atoi(arguments[index]));

    const auto start = std::chrono::steady_clock::now();
    const int size = std::atoi(arguments[2]) + 1;
    Table table(method == "piece" ? size * size : size);
    if (method == "piece")
        piece(takes, size, table);
    else
        (method == "backward" ? backward : method == "sieve" ? sieve : nim)(takes, table);
    std::printf("%f\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());

    std::FILE* output = std::fopen(arguments[3], "wb");
    return !output || std::fwrite(table.data(), 1, table.size(), output) != table.size() || std::fclose(output);
}
