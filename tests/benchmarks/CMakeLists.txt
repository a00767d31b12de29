# Only `./run bench` builds these, as the target tests/benchmarks/all.
add_subdirectory(coach)
add_subdirectory(feel)
add_subdirectory(formats)
add_subdirectory(sound)
add_subdirectory(window)
