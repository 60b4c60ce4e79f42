#pragma once

#include <algorithm>
#include <array>
#include <string>

#include <flatbuffers/flatbuffers.h>

#include "common/base/bytes.hpp"
#include "protocol/text/text.hpp"

// The checks that FlatBuffers' verifier leaves to its caller. Only .cpp files include this.

namespace snakeway::flat {

/// The root of a buffer, or null if it is malformed. The buffer must start on 8 bytes.
template <typename Table>
[[nodiscard]] const Table* root(ByteView bytes, const char* identifier = nullptr) {
    flatbuffers::Verifier verifier(bytes.data(), bytes.size());
    return verifier.VerifyBuffer<Table>(identifier) ? flatbuffers::GetRoot<Table>(bytes.data()) : nullptr;
}

template <typename Table>
[[nodiscard]] Bytes finish(flatbuffers::FlatBufferBuilder& builder, flatbuffers::Offset<Table> table,
                           const char* identifier = nullptr) {
    builder.Finish(table, identifier);
    return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

[[nodiscard]] inline auto vectorOf(flatbuffers::FlatBufferBuilder& builder, ByteView bytes) {
    return bytes.empty() ? flatbuffers::Offset<flatbuffers::Vector<std::uint8_t>>{}
                         : builder.CreateVector(bytes.data(), bytes.size());
}

[[nodiscard]] inline ByteView viewOf(const flatbuffers::Vector<std::uint8_t>* bytes) {
    return bytes != nullptr ? ByteView{bytes->data(), bytes->size()} : ByteView{};
}

/// False unless `bytes` is exactly the size of `into`.
template <std::size_t Size>
[[nodiscard]] bool copyExactly(const flatbuffers::Vector<std::uint8_t>* bytes,
                               std::array<std::uint8_t, Size>& into) {
    if (viewOf(bytes).size() != Size) {
        return false;
    }
    std::ranges::copy(viewOf(bytes), into.begin());
    return true;
}

/// Every string from the network passes through here.
[[nodiscard]] inline std::string textOf(const flatbuffers::String* text, int maxCharacters) {
    return text != nullptr ? cleanText({text->c_str(), text->size()}, maxCharacters) : std::string{};
}

/// The first `most` of a list of players' names.
[[nodiscard]] inline std::vector<std::string> namesOf(
    const flatbuffers::Vector<flatbuffers::Offset<flatbuffers::String>>* list, unsigned most) {
    std::vector<std::string> names;
    for (unsigned index = 0; list != nullptr && index < std::min(list->size(), most); ++index) {
        names.push_back(textOf(list->Get(index), kMaxNameCharacters));
    }
    return names;
}

}  // namespace snakeway::flat
