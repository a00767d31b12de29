set(app_id org.twenty48.Twenty48)
install(TARGETS twenty48 twenty48-cli DESTINATION "${programs_dir}")
add_subdirectory(${layout})
