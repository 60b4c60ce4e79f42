#pragma once

// What Asio cannot ask of a TCP socket. Each takes the system's handle.

namespace snakeway {

/// Before `bind`: a restarted server gets its port back at once, and no other program can share it.
void prepareListener(int handle);

/// Sets up an accepted socket for a thin stream of small messages. Returns the handle that replaces `handle`.
[[nodiscard]] int prepareStream(int handle);

/// Whether more bytes would have to wait behind earlier ones. False where the system does not tell.
[[nodiscard]] bool isBackedUp(int handle);

}  // namespace snakeway
