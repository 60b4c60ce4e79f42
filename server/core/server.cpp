#include "core/server.hpp"
