#include "protocol/link/version.hpp"

namespace snakeway {

std::string_view programVersion() {
    return SNAKEWAY_VERSION;
}

}  // namespace snakeway
