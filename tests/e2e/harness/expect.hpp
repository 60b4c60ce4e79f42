#pragma once

#include <initializer_list>
#include <string_view>

#include <gtest/gtest.h>

#include "tests/e2e/harness/files.hpp"

namespace snakeway::e2e {

/// For EXPECT_TRUE: a failure shows the text, and the part that it lacks.
inline testing::AssertionResult mentions(std::string_view text,
                                         std::initializer_list<std::string_view> parts) {
    for (const std::string_view part : parts) {
        if (!contains(text, part)) {
            return testing::AssertionFailure() << "no \"" << part << "\" in:\n" << text;
        }
    }
    return testing::AssertionSuccess() << text;
}

}  // namespace snakeway::e2e
