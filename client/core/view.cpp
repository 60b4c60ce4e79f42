#include "core/view.hpp"
