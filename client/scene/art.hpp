#pragma once

#include <string>
#include <vector>

#include "client/animation/atlas.hpp"

namespace snakeway {

enum class Picture : std::uint8_t;

/// The game's pictures. Nothing may be drawn with them until the preloader is done, without error.
class Art {
public:
    /// `assetFolder` is share/snakeway.
    void preload(Preloader& preloader, Canvas& canvas, const std::string& assetFolder);

    [[nodiscard]] const Atlas& atlas() const { return m_atlas; }
    [[nodiscard]] Frame operator[](Picture picture) const {
        return m_frames[static_cast<std::size_t>(picture)];
    }

private:
    Atlas m_atlas;
    std::vector<Frame> m_frames;
};

/// A square PNG file for the window's icon.
[[nodiscard]] std::string windowIconPath(const std::string& assetFolder);

}  // namespace snakeway
