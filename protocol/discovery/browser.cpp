#include "discovery/browser.hpp"
