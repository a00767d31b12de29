# Headers alone, so a cross build may use those of the system that builds.
find_package(nlohmann_json 3.10 REQUIRED CMAKE_FIND_ROOT_PATH_BOTH)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
target_sources(twenty48_engine PRIVATE ${sources})
# Header-only and private, so users of the installed package do not need it.
get_target_property(json_include_dirs nlohmann_json::nlohmann_json INTERFACE_INCLUDE_DIRECTORIES)
if(CMAKE_CROSSCOMPILING)
    # Their folder may be /usr/include, whose other headers would hide the target's.
    list(GET json_include_dirs 0 shared_folder)
    set(json_include_dirs "${CMAKE_CURRENT_BINARY_DIR}/include")
    file(COPY "${shared_folder}/nlohmann" DESTINATION "${json_include_dirs}")
endif()
target_include_directories(twenty48_engine SYSTEM PRIVATE ${json_include_dirs})
