# With any other Qt, windeployqt does this.
if(TWENTY48_WINDOWS_LIBRARIES)
    include(libraries.cmake)
endif()
