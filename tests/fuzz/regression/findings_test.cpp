#include <filesystem>
#include <fstream>

#include <gtest/gtest.h>

#include "tests/fuzz/targets/targets.hpp"

namespace snakeway::fuzz {
namespace {

TEST(Fuzzing, EveryTargetTakesItsSeeds) {
    for (const Target& target : allTargets()) {
        const std::vector<Bytes> seeds = target.seeds();
        EXPECT_FALSE(seeds.empty()) << target.name;
        for (const Bytes& seed : seeds) {
            EXPECT_NO_THROW(target.run(seed)) << target.name;
        }
    }
}

// Each file is an input that once broke its target, named TARGET-what-it-did.
TEST(Fuzzing, PastFindingsStayMended) {
    for (const auto& entry : std::filesystem::directory_iterator(SNAKEWAY_FINDINGS)) {
        const std::string name = entry.path().filename().string();
        const Target* target = targetNamed(name.substr(0, name.find('-')));
        ASSERT_NE(target, nullptr) << name;
        std::ifstream file(entry.path(), std::ios::binary);
        const Bytes input{std::istreambuf_iterator<char>(file), {}};
        EXPECT_NO_THROW(target->run(input)) << name;
    }
}

}  // namespace
}  // namespace snakeway::fuzz
