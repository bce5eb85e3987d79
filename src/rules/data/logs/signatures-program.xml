<?xml version="1.0"?>
<!-- Ways in which a job dies that have nothing to do with the fabric. -->
<rules fields="exit-host line-host">
  <field id="exit-host" reads="(?:on node|srun: error:) (?'host'[a-z][\w.-]*):? [^#]{0,40}#"/>

  <!-- The libraries say "out of memory" of pinned memory too. -->
  <signature id="out-of-memory" shows="^(?!.*#memory\W)(?!.*(?:queue pair|UCX |ucp_|ibv_|OFI |regist)[^#]{0,160}#out)">
    oom_kill | oom-killer | out of memory | Exceeded job memory limit | exceeded memory limit |
    std::bad_alloc | insufficient virtual memory | MemoryError | Allocation would exceed memory limit |
    TERM_MEMLIMIT | job killed: mem | job killed: vmem
  </signature>
  <signature id="signal" reach="80" shows="#\D{0,50}(?'number'\d+)">
    exited on signal | EXIT STRING: | EXIT CODE: | KILLED BY SIGNAL | Caught signal
  </signature>
  <signature id="task-killed" reach="120" shows="#srun: error: (?'host'[\w.-]+): tasks? [\d,-]+: Killed">srun: error</signature>
  <signature id="crash">
    Segmentation fault | Segmentation Violation | SIGSEGV | Backtrace for this error | Floating point exception | SIGFPE |
    Illegal instruction | Signal: Bus error | Bus error (core | double free or corruption | stack smashing detected
  </signature>
  <signature id="program-error" shows="\B#">
    MPI_ABORT was invoked | MPI_ABORT invoked | application called MPI_Abort | Fortran runtime error | forrtl: severe |
    Traceback (most recent call last) | terminate called after throwing | ERROR STOP | FOAM FATAL |
    called after MPI_FINALIZE | called before MPI_INIT | Attempting to use an MPI routine
  </signature>
  <signature id="bad-exit">
    exited with non-zero status | process returned a non-zero | Exited with exit code | exiting improperly | exiting without calling |
    Signal: Aborted
  </signature>
  <signature id="init-failed" reach="10">MPI_INIT failed | error occurred in MPI_Init | error in MPI_Init | error in PMPI_Init</signature>
  <signature id="misuse" reach="40" shows="#(?'error'MPI_ERR_(?:TRUNCATE|RANK|COUNT|TYPE|COMM|TAG|BUFFER|ARG|ROOT|REQUEST)|Message truncated|Invalid \w+)">
    MPI_ERR_ | Message truncated, error stack | Invalid rank, error stack | Invalid communicator, error stack |
    Invalid datatype, error stack | Invalid count, error stack | Invalid tag, error stack
  </signature>
  <signature id="time-limit">DUE TO TIME LIMIT | job killed: walltime | TERM_RUNLIMIT | DUE TO PREEMPTION</signature>
  <signature id="launch">
    not enough slots available | error while loading shared libraries | unable to launch the specified application |
    unable to find the specified executable | unable to reliably start one or more daemons | Host key verification failed |
    Permission denied (publickey | orted: command not found | execvp error on file | attempt to run as root |
    symbol lookup error | Could not resolve hostname | appears to have been direct launched | Unable to run bstrap_proxy |
    execve(): | A request was made to bind
  </signature>
  <signature id="disk-full">Disk quota exceeded</signature>
  <signature id="cma-short-read" reach="40" shows="#Read -1, expected \d+, errno = 1\b">Read -1, expected</signature>
  <signature id="cma-refused" shows="#.{0,120}Operation not permitted">process_vm_readv | process_vm_writev</signature>
  <signature id="proc-link-refused" shows="#.{0,60}failed: Permission denied">open(file_name=/proc</signature>
  <signature id="shared-memory-refused" shows="UCX ERROR #shmget[^#]{0,90}failed|#(?!shmget)">
    shmget(size | Not enough memory to write total of | system call failed during shared memory initialization
  </signature>
  <signature id="open-files">Too many open files | system limit on number of pipes | system limit on number of network connections</signature>
  <signature id="daemon-lost" reach="300" reads="Remote daemon: \S+ on node (?'peer'[\w.-]+)">lost communication with a remote daemon</signature>
  <signature id="hang" reach="20" shows="\B#">job hangs | hangs in | hangs at | hangs with | hangs when | is hanging | deadlock</signature>
</rules>
