// snakeway-evenings [COUNT]: plays that many seeded evenings against the model of who has earned what.

#include <cstdlib>

#include <fmt/format.h>

#include "tests/support/evenings.hpp"

int main(int argc, char** argv) {
    const std::uint64_t count = argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 10'000;
    int rounds = 0;
    int cups = 0;
    int faults = 0;
    for (std::uint64_t seed = 1; seed <= count; ++seed) {
        const snakeway::testing::EveningReport report = snakeway::testing::playEvening(seed);
        rounds += report.rounds;
        cups += report.cups;
        if (!report.fault.empty()) {
            ++faults;
            fmt::print("seed {}: {}\n", seed, report.fault);
        }
    }
    fmt::print("{} evenings, {} rounds, {} cups, {} faults\n", count, rounds, cups, faults);
    return faults == 0 && count > 0 ? 0 : 1;
}
