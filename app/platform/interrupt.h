#include "app/platform/terminal.h"
