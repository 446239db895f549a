// The loops that a contestant would write, as yardsticks. Prints the seconds taken, then saves the table.
// Usage: loops {backward|sieve|nim} LAST OUTPUT TAKE...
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

int main(int count, char** arguments) {
    const std::string method = arguments[1];
    std::vector<int> takes;
    for (int index = 4; index < count; ++index) takes.push_back(std::atoi(arguments[index]));

    const auto start = std::chrono::steady_clock::now();
    Table table(std::atoi(arguments[2]) + 1);
    (method == "backward" ? backward : method == "sieve" ? sieve : nim)(takes, table);
    std::printf("%f\n", std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());

    std::FILE* output = std::fopen(arguments[3], "wb");
    return !output || std::fwrite(table.data(), 1, table.size(), output) != table.size() || std::fclose(output);
}
