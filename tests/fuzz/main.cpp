// libFuzzer's entry points. SNAKEWAY_FUZZ names the target; scripts/fuzz is the way to run it.

#include <cstdlib>
#include <fstream>
#include <iostream>

#include "tests/fuzz/targets/targets.hpp"

namespace {

const snakeway::fuzz::Target* chosen = nullptr;

}  // namespace

/// With no target it lists them. The last argument is the corpus folder, which gets the target's seeds.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    using namespace snakeway;
    const char* name = std::getenv("SNAKEWAY_FUZZ");
    chosen = fuzz::targetNamed(name != nullptr ? name : "");
    if (chosen == nullptr) {
        for (const fuzz::Target& target : fuzz::allTargets()) {
            std::cout << target.name << '\n';
        }
        std::exit(name != nullptr ? 2 : 0);
    }
    int number = 0;
    for (const Bytes& seed : chosen->seeds()) {
        std::ofstream(std::string((*arguments)[*count - 1]) + "/seed" + std::to_string(++number),
                      std::ios::binary)
            << std::string(seed.begin(), seed.end());
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen->run({data, size});
    return 0;
}
