# Stand-ins for ssh and srun, whose nodes are all this host: `load stand_ins`, and call stand_ins_setup from setup().
# shellcheck disable=SC2016 # the stand-ins expand their own variables

stand_ins_setup() {
    cli_setup
    mkdir bin node-tmp
    export PATH=$PWD/bin:$PATH TMPDIR=$PWD/node-tmp
}

# stand_in NAME LINE...
stand_in() {
    printf '%s\n' '#!/bin/bash' "${@:2}" >"bin/$1"
    chmod +x "bin/$1"
}

# fake_ssh [LINE...]: the lines run first, with $host set; then the login shell runs the command.
fake_ssh() {
    stand_in ssh 'echo "$*" >>ssh.log' 'while [[ $1 == -* ]]; do shift; done' 'host=$1' "$@" \
        'exec "${LOGIN_SHELL:-sh}" -c "$2"'
}

# fake_allocation LIST [LINE...]: the lines run before each task, with $host set.
fake_allocation() {
    export SLURM_JOB_ID=7 SLURM_JOB_NODELIST=$1
    stand_in prolog "${@:2}" 'exec "$@"'
    ln -s "$ROOT/tests/tools/srun" bin/srun
}
