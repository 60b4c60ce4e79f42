// snakeway-soak [HOURS [SEED]]: a server and its clients for 24 hours of virtual time, with a line an hour.

#include <cstdlib>

#include <fmt/format.h>
#include <malloc.h>

#include "tests/support/soak.hpp"

int main(int count, char** arguments) {
    using namespace snakeway::testing;
    const long hours = count > 1 ? std::strtol(arguments[1], nullptr, 10) : 24;
    Soak soak(count > 2 ? std::strtoull(arguments[2], nullptr, 10) : 1);
    for (long hour = 1; hour <= hours; ++hour) {
        soak.run(std::chrono::hours{1});
        const SoakTotals totals = soak.totals();
        fmt::print(
            "hour {}: heap {} KiB, {} matches, {} joins, {} faults, {} snapshots, {} wrong, {} gave up\n",
            hour, mallinfo2().uordblks / 1024, totals.matches, totals.joins, totals.faults, totals.snapshots,
            totals.wrong, totals.failures);
        std::fflush(stdout);
    }
    return soak.totals().wrong + soak.totals().failures == 0 ? 0 : 1;
}
