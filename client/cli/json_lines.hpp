#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/world/event.hpp"
#include "protocol/link/notices.hpp"

// What `pipe` and `replay dump` print. docs/bots.md describes each line.

namespace snakeway::cli {

/// `you` is kNobody for a spectator.
void appendWorldLine(std::string& lines, const World& world, PlayerId you);
void appendEventLines(std::string& lines, std::span<const Event> events, const World& world, PlayerId you);

[[nodiscard]] std::string chatLine(const ChatLine& chat);
[[nodiscard]] std::string statusLine(std::string_view state, std::string_view message);

}  // namespace snakeway::cli
