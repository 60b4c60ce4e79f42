#include <fmt/format.h>

#include "client/desktop/platform/platform.hpp"
#include "system/program/common_flags.hpp"
#include "tests/bench/frames/measures.hpp"

int main(int argc, char** argv) try {
    using namespace snakeway;
    const bool child = argc == 3 && argv[1] == bench::kMenuFlag;
    if (argc > 1 && !child) {
        fmt::print(stderr,
                   "Measures the client at 1280 x 720. It takes no arguments, and needs a display:\n"
                   "  xvfb-run -s '-screen 0 1280x720x24' {}\n",
                   argv[0]);
        return kExitUsage;
    }
    auto window = openWindow({.size = Point{1280, 720}});
    if (!window) {
        fmt::print(stderr, "{}\n", window.problem().message);
        return kExitFailed;
    }
    if (child) {
        bench::showMenuOnce(**window, argv[2]);
        return kExitDone;
    }
    bench::measureFrameCost(**window);
    bench::measureFrameRate(**window);
    bench::measureJoin(**window);
    window->reset();
    bench::measureLaunch(argv[0]);
    bench::measureIdle();
    return kExitDone;
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return snakeway::kExitFailed;
}
