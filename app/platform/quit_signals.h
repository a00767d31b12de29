#include "app/platform/desktop_session.h"
