#pragma once

namespace snakeway {

/// From now on SIGINT and SIGTERM only raise the stop flag, and a closed pipe is a failed write.
void catchStopSignals();

[[nodiscard]] bool stopRequested();

}  // namespace snakeway
