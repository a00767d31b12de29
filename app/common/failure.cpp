#include "app/common/failure.h"

#include <system_error>

namespace twenty48::app {

Failure Failure::of(const std::exception_ptr& thrown)
{
    try {
        std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        return {.outOfMemory = true};
    } catch (const std::system_error& error) {
        if (error.code() == std::errc::resource_unavailable_try_again || error.code() == std::errc::not_enough_memory)
            return {.outOfMemory = true};
        return {.cause = error.what()};
    } catch (const std::exception& error) {
        return {.cause = error.what()};
    } catch (...) {
        return {.cause = "unknown error"};
    }
}

} // namespace twenty48::app
