#pragma once

#include <string>
#include <vector>

namespace snakeway {

struct QrCode {
    /// The light modules that a camera needs on every side.
    static constexpr int kQuietZone = 4;
    /// Version 10, which holds any address several times over.
    static constexpr int kLargest = 57;

    /// Modules to a side, without the quiet zone. Zero for no code.
    int size = 0;
    /// Row by row.
    std::vector<bool> modules;

    /// False outside the code.
    [[nodiscard]] bool dark(int x, int y) const {
        const int index = y * size + x;
        return x >= 0 && y >= 0 && x < size && y < size && modules[static_cast<std::size_t>(index)];
    }

    bool operator==(const QrCode&) const = default;
};

/// Where others can join from a browser. The server makes the code, so that no client needs a QR library.
struct Invitation {
    /// "http://192.168.1.20:47800", or empty if the server has nothing for browsers.
    std::string url;
    QrCode code;

    bool operator==(const Invitation&) const = default;
};

}  // namespace snakeway
