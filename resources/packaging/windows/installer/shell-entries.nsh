; The Start menu entry, the entry in Settings > Apps, and the association of .t48 files, all for this user alone.

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Twenty48"
!define EXTENSION_KEY "Software\Classes\.t48"
!define RECORD_TYPE "Twenty48.Record"
!define RECORD_KEY "Software\Classes\${RECORD_TYPE}"
!define SHORTCUT "$SMPROGRAMS\Twenty48.lnk"

!macro AnnounceAssociations
    ; SHCNE_ASSOCCHANGED
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro AddShellEntries
    ; The shortcut's working folder, in which the game offers to save files.
    SetOutPath $DOCUMENTS
    CreateShortcut "${SHORTCUT}" "$INSTDIR\twenty48.exe"

    WriteRegStr HKCU "${APPS_KEY}" DisplayName "Twenty48"
    WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "$INSTDIR\twenty48.exe,0"
    WriteRegStr HKCU "${APPS_KEY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${APPS_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APPS_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize $0

    WriteRegStr HKCU "${RECORD_KEY}" "" "$(RecordName)"
    WriteRegStr HKCU "${RECORD_KEY}\DefaultIcon" "" "$INSTDIR\twenty48.exe,0"
    WriteRegStr HKCU "${RECORD_KEY}\shell\open\command" "" '"$INSTDIR\twenty48.exe" "%1"'
    WriteRegStr HKCU "${EXTENSION_KEY}" "" "${RECORD_TYPE}"
    WriteRegStr HKCU "${EXTENSION_KEY}\OpenWithProgids" "${RECORD_TYPE}" ""
    !insertmacro AnnounceAssociations
!macroend

!macro RemoveShellEntries
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${APPS_KEY}"
    DeleteRegKey HKCU "${RECORD_KEY}"

    ; Another program may have taken the extension since.
    ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
    ${If} $0 == "${RECORD_TYPE}"
        DeleteRegValue HKCU "${EXTENSION_KEY}" ""
    ${EndIf}
    DeleteRegValue HKCU "${EXTENSION_KEY}\OpenWithProgids" "${RECORD_TYPE}"
    DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${EXTENSION_KEY}"
    !insertmacro AnnounceAssociations
!macroend
