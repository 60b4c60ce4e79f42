#pragma once

#include <algorithm>
#include <string>

#include "common/base/bytes.hpp"
#include "protocol/link/identity.hpp"

namespace snakeway::testing {

inline Bytes fromHex(const std::string& hex) {
    Bytes bytes;
    for (std::size_t at = 0; at < hex.size(); at += 2) {
        bytes.push_back(static_cast<std::uint8_t>(std::stoi(hex.substr(at, 2), nullptr, 16)));
    }
    return bytes;
}

inline Secret secretFromHex(const std::string& hex) {
    Secret secret{};
    std::ranges::copy(fromHex(hex), secret.begin());
    return secret;
}

}  // namespace snakeway::testing
