# The bundle is put together by the install, so that the build keeps both programs in bin.
configure_file(Info.plist.in Info.plist @ONLY)
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Info.plist" DESTINATION "${programs_dir}/..")
install(FILES ../../icons/twenty48.icns DESTINATION "${programs_dir}/../Resources")
