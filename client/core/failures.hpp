#pragma once

#include "client/core/client.hpp"
#include "protocol/link/dialer.hpp"

// Why a connection failed or ended, in words that say what to do next.

namespace snakeway {

[[nodiscard]] Failure refusalFailure(const ClientOptions& options, const Refusal& refusal);
[[nodiscard]] Failure farewellFailure(const ClientOptions& options, const Farewell& farewell);
[[nodiscard]] Failure noAnswerFailure(const ClientOptions& options, std::uint16_t port);
[[nodiscard]] Failure noGameFailure(const ClientOptions& options);
[[nodiscard]] Failure lostServerFailure(const ClientOptions& options);

}  // namespace snakeway
