#pragma once

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "common/base/bytes.hpp"

namespace snakeway::fuzz {

/// A fuzzer's input, read as numbers and chunks. Past its end there are zeros and empty chunks.
class Script {
public:
    explicit Script(ByteView input) : m_rest(input) {}

    [[nodiscard]] bool done() const { return m_rest.empty(); }

    std::uint64_t number(std::size_t bytes = 1) {
        std::uint64_t value = 0;
        for (const std::uint8_t byte : take(bytes)) {
            value = value << 8U | byte;
        }
        return value;
    }

    /// In memory of its own, so that it is aligned and a sanitizer sees a read past its end.
    Bytes chunk(std::size_t most) {
        const ByteView bytes = take(std::min<std::size_t>(number(2), most));
        return {bytes.begin(), bytes.end()};
    }

private:
    ByteView take(std::size_t count) {
        count = std::min(count, m_rest.size());
        return std::exchange(m_rest, m_rest.subspan(count)).first(count);
    }

    ByteView m_rest;
};

/// Adds to a seed what `number()` and then `chunk()` will read.
inline void appendStep(Bytes& script, int action, ByteView chunk) {
    for (const std::size_t byte : {static_cast<std::size_t>(action), chunk.size() >> 8U, chunk.size()}) {
        script.push_back(static_cast<std::uint8_t>(byte));
    }
    std::ranges::copy(chunk, std::back_inserter(script));
}

inline void promise(bool kept, const char* what) {
    if (!kept) {
        throw std::logic_error(what);
    }
}

}  // namespace snakeway::fuzz
