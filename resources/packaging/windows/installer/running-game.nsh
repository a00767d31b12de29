; Windows cannot replace or delete a running program, so the game is asked to close first. Nothing is ever killed.

!define PROCESS_QUERY_LIMITED_INFORMATION 0x1000
!define ERROR_SHARING_VIOLATION 32

Var gameFolder
Var inUse

!macro CloseGameIn folder
    StrCpy $gameFolder ${folder}
    !ifdef __UNINSTALL__
        Call un.CloseGame
    !else
        Call CloseGame
    !endif
!macroend

; A running program cannot be opened for writing.
!macro NoteIfRunning program
    ; GENERIC_WRITE, every kind of sharing, OPEN_EXISTING
    System::Call 'kernel32::CreateFileW(w "$gameFolder\${program}", i 0x40000000, i 7, p 0, i 3, i 0, p 0) p .r0 ?e'
    Pop $1
    ${If} $0 P<> -1
        System::Call "kernel32::CloseHandle(p r0)"
    ${ElseIf} $1 = ${ERROR_SHARING_VIOLATION}
        StrCpy $inUse yes
    ${EndIf}
!macroend

; NSIS wants each function once for the installer, and once with "un." for the uninstaller.
!macro RunningGameFunctions un
    Function ${un}CheckUse
        StrCpy $inUse no
        !insertmacro NoteIfRunning twenty48.exe
        !insertmacro NoteIfRunning twenty48-cli.exe
    FunctionEnd

    ; Those of a copy in another folder are left alone.
    Function ${un}CloseWindows
        StrCpy $0 0
        ${Do}
            FindWindow $0 "" "" 0 $0
            ${IfThen} $0 = 0 ${|} ${Break} ${|}
            System::Call "user32::IsWindowVisible(p r0) i .r1"
            ${IfThen} $1 = 0 ${|} ${Continue} ${|}
            System::Call "user32::GetWindowThreadProcessId(p r0, *i .r1)"
            System::Call "kernel32::OpenProcess(i ${PROCESS_QUERY_LIMITED_INFORMATION}, i 0, i r1) p .r2"
            ${IfThen} $2 = 0 ${|} ${Continue} ${|}
            System::Call "kernel32::QueryFullProcessImageNameW(p r2, i 0, w .r3, *i ${NSIS_MAX_STRLEN})"
            System::Call "kernel32::CloseHandle(p r2)"
            ${If} $3 == "$gameFolder\twenty48.exe"
                System::Call "user32::PostMessageW(p r0, i ${WM_CLOSE}, p 0, p 0)"
            ${EndIf}
        ${Loop}
    FunctionEnd

    Function ${un}CloseGame
        Call ${un}CheckUse
        ${IfThen} $inUse == no ${|} Return ${|}
        MessageBox MB_OKCANCEL|MB_ICONINFORMATION "$(WillClose)" /SD IDOK IDCANCEL giveUp
    retry:
        ; Again each time, since the first may only close a file chooser.
        ${For} $4 1 30
            Call ${un}CloseWindows
            Sleep 500
            Call ${un}CheckUse
            ${IfThen} $inUse == no ${|} Return ${|}
        ${Next}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillRunning)" /SD IDCANCEL IDRETRY retry
    giveUp:
        SetErrorLevel 2
        Quit
    FunctionEnd
!macroend

!insertmacro RunningGameFunctions ""
!insertmacro RunningGameFunctions un.
