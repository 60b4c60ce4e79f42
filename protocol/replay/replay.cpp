#include "replay/replay.hpp"
