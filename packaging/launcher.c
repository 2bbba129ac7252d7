/* The installed program: starts the bundled Python, cut off from any other, on `-m tablewright`. */

#include <Python.h>

#ifdef _WIN32
#include <windows.h>
#include <shellapi.h>
typedef wchar_t letter;
#define TEXT_OF(literal) L##literal
#define compare wcsncmp
#define set_string PyConfig_SetString
#define set_arguments PyConfig_SetArgv
#else
#include <mach-o/dyld.h>
typedef char letter;
#define TEXT_OF(literal) literal
#define compare strncmp
#define set_string PyConfig_SetBytesString
#define set_arguments PyConfig_SetBytesArgv
#endif

#define LONGEST_PATH 32768

static letter program[LONGEST_PATH], home[LONGEST_PATH];

/* Fills in `program`, and `home`, the folder that holds Python. */
static int find_self(void) {
#ifdef _WIN32
    if (!GetModuleFileNameW(NULL, program, LONGEST_PATH)) return 0;
    int end = lstrlenW(lstrcpyW(home, program));
    while (end > 0 && home[end] != L'\\') end--;
    home[end] = 0;
#else
    uint32_t size = LONGEST_PATH;
    if (_NSGetExecutablePath(home, &size) || !realpath(home, program)) return 0;
    strcpy(home, program);
    *strrchr(home, '/') = 0;
    strcpy(strrchr(home, '/'), "/Resources/python");
#endif
    return 1;
}

/* multiprocessing starts the bots' process as `PROGRAM [FLAGS] -c CODE`. */
static int is_asked_to_be_python(int count, letter **arguments) {
    for (int at = 1; at < count && arguments[at][0] == '-'; at++)
        if (!compare(arguments[at], TEXT_OF("-c"), 3)) return 1;
    return 0;
}

static void require(PyStatus status) {
    if (!PyStatus_Exception(status)) return;
#ifdef WINDOWED
    if (PyStatus_IsError(status))
        MessageBoxW(NULL, L"Some of the program's files are missing or damaged. Install it again; "
                    L"your games will be kept.", L"Tablewright", MB_ICONERROR);
#endif
    Py_ExitStatusException(status);
}

static int launch(int count, letter **arguments) {
    if (!find_self()) return 1;
    /* Finder may add a process serial number to a first launch. */
    if (count == 2 && !compare(arguments[1], TEXT_OF("-psn_"), 5)) count = 1;

    PyPreConfig early;
    PyPreConfig_InitPythonConfig(&early);
    early.isolated = 1;
    early.utf8_mode = 1;
    require(Py_PreInitialize(&early));

    PyConfig config;
    PyConfig_InitPythonConfig(&config);
    config.isolated = 1;
    /* A new file would break a Mac bundle's seal, and outlive the Windows uninstaller. */
    config.write_bytecode = 0;
    config.parse_argv = is_asked_to_be_python(count, arguments);
    if (!config.parse_argv) require(PyConfig_SetString(&config, &config.run_module, L"tablewright"));
    require(set_string(&config, &config.executable, program));
    require(set_string(&config, &config.home, home));
    require(set_arguments(&config, count, arguments));
    require(Py_InitializeFromConfig(&config));
    PyConfig_Clear(&config);
    return Py_RunMain();
}

#ifdef _WIN32
/* The entry point. Zig would take minutes to build the start-up code that calls a wmain. */
void start(void) {
    int count;
    wchar_t **arguments = CommandLineToArgvW(GetCommandLineW(), &count);
    ExitProcess(arguments ? launch(count, arguments) : 1);
}
#else
int main(int count, char **arguments) { return launch(count, arguments); }
#endif
