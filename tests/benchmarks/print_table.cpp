// Prints the same lines as `laststone-cli table --take 1,3,4 --to 1e6`, as a contestant would.
#include <cstdio>
#include <vector>

int main() {
    const int last = 1000000;
    std::vector<char> wins(last + 1);
    std::printf("n,outcome\n");
    for (int pile = 0; pile <= last; ++pile) {
        for (int take : {1, 3, 4})
            if (take <= pile && !wins[pile - take]) wins[pile] = 1;
        std::printf("%d,%s\n", pile, wins[pile] ? "win" : "loss");
    }
}
