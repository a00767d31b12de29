twenty48_add_tests(layers)

# Qt's own folders tell which module a header belongs to.
get_target_property(qt_headers_dir Qt6::Core INTERFACE_INCLUDE_DIRECTORIES)
list(FILTER qt_headers_dir INCLUDE REGEX "/QtCore$")
list(GET qt_headers_dir 0 qt_headers_dir)
target_compile_definitions(layers_tests PRIVATE TWENTY48_QT_HEADERS_DIR="${qt_headers_dir}/..")
