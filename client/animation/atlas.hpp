#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include "client/animation/preloader.hpp"
#include "client/ports/canvas.hpp"

namespace snakeway {

/// Where a picture lies in the atlas, in its pixels.
using Frame = Rect;

/// Many pictures in one texture, so that any mix of them is one draw call.
class Atlas {
public:
    /// The disc's frame reaches this many radii from its centre, which leaves room for a soft edge.
    static constexpr float kDiscReach = 1.25F;

    Atlas() = default;
    Atlas(const Atlas&) = delete;
    Atlas& operator=(const Atlas&) = delete;

    /// Queues `folder`/NAME.png for each name, and then the making of the texture.
    /// The atlas and the canvas must stay where they are until the preloader is done.
    void preload(Preloader& preloader, Canvas& canvas, const std::string& folder,
                 std::span<const std::string_view> names);

    /// The picture must have been loaded.
    [[nodiscard]] Frame frame(std::string_view name) const;
    /// A white disc, which every atlas has. Smooth shapes are cut from it.
    [[nodiscard]] Frame disc() const { return m_disc; }
    [[nodiscard]] TextureId texture() const { return m_texture; }

private:
    void pack(Canvas& canvas);

    std::map<std::string, Image, std::less<>> m_waiting;
    std::map<std::string, Frame, std::less<>> m_frames;
    Frame m_disc;
    TextureId m_texture = 0;
};

}  // namespace snakeway
