#include "client/scene/art.hpp"

#include "client/scene/pictures.hpp"

namespace snakeway {

void Art::preload(Preloader& preloader, Canvas& canvas, const std::string& assetFolder) {
    m_atlas.preload(preloader, canvas, assetFolder + "/art", kPictureNames);
    preloader.add("the list of pictures", [this, &preloader] {
        if (preloader.error().empty()) {
            for (const std::string_view name : kPictureNames) {
                m_frames.push_back(m_atlas.frame(name));
            }
        }
        return true;
    });
}

std::string windowIconPath(const std::string& assetFolder) {
    return assetFolder + "/art/icon.png";
}

}  // namespace snakeway
