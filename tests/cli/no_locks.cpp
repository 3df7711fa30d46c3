// Fails every request for a lock, with the error number in $LOCK_ERROR, as Lustre and NFS can.
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <string>

// <fcntl.h> would declare these two with other parameters.
#include <linux/fcntl.h>

extern "C" int fcntl(int file, int command, void* argument) {
  if (command != F_SETLK && command != F_SETLKW && command != F_GETLK)
    return static_cast<int>(syscall(SYS_fcntl, file, command, argument));
  const char* const error = std::getenv("LOCK_ERROR");
  errno = error == nullptr ? ENOLCK : std::stoi(error);
  return -1;
}

extern "C" int fcntl64(int file, int command, void* argument) {
  return fcntl(file, command, argument);
}
