#!/usr/bin/env bats
# check: the readers of each kind of file, and the rules about settings in company.
# shellcheck disable=SC2154,SC2016,SC1003 # bats' run sets output and stderr, and the files hold dollars and backslashes
load helpers

CONNECTX3=$ROOT/tests/data/connectx-3.json

# checked LIBRARY FILE [OPTION...]: checks standard input, saved under that name.
checked() {
    cat >"$2"
    run --separate-stderr ibtune check --json --mpi "$1" "${@:2}"
}

# assert_faults ID:SUBJECT:LINE...: these are all the errors and warnings.
assert_faults() {
    assert_json '[.findings[] | select(.severity != "note") | "\(.id):\(.subject):\(.place | sub(".*:"; ""))"] | sort ==
        ($all | split("\n") | sort)' --arg all "$(printf '%s\n' "$@")"
}

# assert_settings NAME=VALUE...: these are all that were read, in order.
assert_settings() {
    assert_json '[.settings[] | "\(.name)=\(.value)"] == ($all | split("\n"))' --arg all "$(printf '%s\n' "$@")"
}

@test "check: an sh script is read through variables, arrays, continuations and wrappers, and never run" {
    checked openmpi-4.1.4 job <<'E'
#!/bin/bash
#SBATCH --export=ALL,UCX_RNDV_SCHEME=get_zcopy
touch ran; x=$(touch ran) # mpirun --mca btl tcp
list=self,vader
export OMPI_MCA_btl="${list},tcp" UCX_TLS=$(cat list)
options=(--mca pml ob1 # the old one
    --mca osc "^ucx")
echo "try mpirun --mca btl tcp"
UCX_NET_DEVICES=all timeout 5 /opt/bin/mpiexec -n 2 "${options[@]}" \
    -x UCX_RNDV_THRESH=8192 ./app 2>&1 >log | tee copy
E
    assert_settings UCX_RNDV_SCHEME=get_zcopy btl=self,vader,tcp UCX_TLS=null pml=ob1 osc=^ucx UCX_NET_DEVICES=all \
        pml=ob1 osc=^ucx UCX_RNDV_THRESH=8192
    assert_json '.settings[-1].place == "job:10" and .files[0].kind == "script"'
    assert_faults
    [ ! -e ran ]
}

@test "check: a value that only a run would give draws no warning" {
    checked openmpi-4.1.4 job.sh <<'E'
if [ -e /dev/infiniband ]; then list=openib; else list=tcp; fi
for size in 1 2; do mpirun --mca btl $list,$MORE --mca btl_openib_eager_limit ${size}k ./app; done
export OMPI_MCA_btl=`pick` OMPI_MCA_pml=@PML@
E
    assert_settings btl=null btl_openib_eager_limit=null btl=null pml=null
    assert_faults
}

@test "check: settings meet only those of their own branch and launch" {
    checked openmpi-3.1.6 job.sh <<'E'
n=$(cut -d'(' -f1 tasks); case $1 in
a) export OMPI_MCA_btl_tcp_if_include=ib0 ;;
*) export OMPI_MCA_btl_tcp_if_exclude=lo ;;
esac
mpirun --mca pml ucx --mca btl ^self ./app
mpirun --mca btl tcp,vader ./app
mpirun --mca btl_openib_if_include mlx4_0 ./app
mpirun --mca btl_openib_if_exclude mlx4_0 ./app
mpirun --mca btl ^openib --mca btl_openib_eager_limit 4096 ./app
E
    assert_faults no-self:btl:6 idle:btl_openib_eager_limit:9
    [ "$status" = 1 ]
}

@test "check: here-documents and commands in quotes are read, and a printed message is not" {
    checked openmpi-4.1.4 setup.sh <<'E'
cat <<END
don't: mpirun --mca btl openib ./app
END
cat >>~/.openmpi/mca-params.conf <<-'END'
	btl = "self,vader"
END
sbatch --wrap="mpirun --mca btl tcp,vader ./app"
echo 'export OMPI_MCA_osc=^ucx' >>~/.bashrc
E
    assert_settings btl=self,vader btl=tcp,vader osc=^ucx
    assert_faults quotes-in-value:btl:5 no-self:btl:7
}

@test "check: options for another program's launcher, and the variables of mca_base_env_list" {
    checked openmpi-4.1.4 job.sh <<'E'
UCX_WANTED=yes
solver -mpiopt="--mca btl tcp --mca mca_base_env_list UCX_TLS=rc,sm;UCX_IB_SL=1" -ucx "$UCX_WANTED"
E
    assert_settings btl=tcp 'mca_base_env_list=UCX_TLS=rc,sm;UCX_IB_SL=1' UCX_TLS=rc,sm UCX_IB_SL=1
    assert_faults
}

@test "check: slips of shell syntax that lose a setting" {
    printf '%s\n' '#!/bin/bash' 'export UCX_TLS rc,sm' 'setenv UCX_NET_DEVICES all' 'OMPI_MCA_osc=^ucx' \
        'mpirun --mca pml=ob1 -n 2 \ ' '  --mca mtl ^ofi ./app' 'mpirun -n 2 ./app --mca coll ^hcoll' \
        'mpirun --mca pml ob1 --mca pml ob1 ./app' >text
    checked openmpi-4.1.4 job <text
    assert_faults syntax:UCX_TLS:2 syntax:UCX_NET_DEVICES:3 not-exported:osc:4 syntax:pml:5 broken-continuation:mtl:6 \
        after-program:coll:7 option-twice:pml:8
}

@test "check: a launch is read whatever its path or program is called" {
    checked openmpi-5.0.11 job.sh <<'E'
/opt/qlogic/bin/mpirun --omca pml ob1 --gomca osc ucx ./app
UCX_TLS=rc,sm ./gradient
PSM3_NIC=any ucx_info -d
$LAUNCH -env I_MPI_DEBUG 5 ./app
sbatch --export=ALL,UCX_IB_SL=1 next.sh
echo 'export OMPI_MCA_mtl=^ofi' >>/home/logan/.bashrc
log_error "try mpirun --mca btl tcp"
/bin/echo "try mpirun --mca btl tcp"
E
    assert_settings pml=ob1 osc=ucx UCX_TLS=rc,sm PSM3_NIC=any I_MPI_DEBUG=5 UCX_IB_SL=1 mtl=^ofi
}

@test "check: a subshell, a line after &&, and each program of one launch have settings of their own" {
    checked openmpi-4.1.4 job.sh <<'E'
(export OMPI_MCA_btl_tcp_if_include=ib0; case $1 in a) ;; esac; export OMPI_MCA_btl_tcp_if_exclude=lo)
(export OMPI_MCA_btl_tcp_if_exclude=lo; mpirun ./app)
E
    assert_faults exclusive-lists:btl_tcp_if_include:1 exclusive-lists:btl_tcp_if_exclude:1
    checked openmpi-4.1.4 job.sh <<'E'
list=self,tcp
[ -e one-node ] &&
    list=self,vader
mpirun --mca btl $list -n 1 --mca pml ob1 ./a : -n 1 --mca pml ob1 ./b : -n 1 --mca pml ob1 ./c
E
    assert_settings btl=null pml=ob1 pml=ob1 pml=ob1
    assert_faults
}

@test "check: a list that is built in steps is judged whole, unless a launch meets a part" {
    checked openmpi-4.1.4 job.sh <<<$'export OMPI_MCA_btl=tcp\nexport OMPI_MCA_btl=$OMPI_MCA_btl,self\nmpirun ./app'
    assert_faults
    checked openmpi-4.1.4 job.sh <<<$'export OMPI_MCA_btl=tcp\nmpirun ./app\nexport OMPI_MCA_btl=$OMPI_MCA_btl,self'
    assert_faults no-self:btl:1
}

@test "check: two backslashes continue a line of a here-document, unless its delimiter is quoted" {
    checked openmpi-4.1.4 job.sh <<'E'
sbatch <<END
mpirun \\
    --mca pml ob1 ./app
END
sbatch <<'END'
mpirun \\
    --mca osc ucx ./app
END
E
    assert_faults broken-continuation:osc:7
}

@test "check: what exports a variable, and what does not" {
    checked openmpi-4.1.4 job.sh <<'E'
#PBS -v UCX_IB_SL
UCX_IB_SL=1
declare -r -x UCX_TLS=rc,sm
UCX_NET_DEVICES=all
#export UCX_NET_DEVICES
set -a
OMPI_MCA_pml=ucx
set +a
OMPI_MCA_osc=ucx
mpirun ./app
E
    assert_faults not-exported:UCX_NET_DEVICES:4 not-exported:osc:9
}

@test "check: a variable is not given a value that it does not have" {
    checked openmpi-4.1.4 job.csh <<<$'set a=ucx b=ucx\nset a=cm b=ob1\nmpirun --mca pml $b --mca osc $a:q ./app'
    assert_settings pml=ob1 osc=null
    checked openmpi-4.1.4 a.tcl <<<$'set p none\nforeach p {ob1} { setenv OMPI_MCA_pml $p }'
    assert_settings pml=null
    checked openmpi-4.1.4 a.lua <<'E'
local list, pml = "self,tcp", "ob1"
local osc, mtl = "ucx", "ofi"
site.osc = "rdma"
local old = { mtl = "psm" }
setenv("OMPI_MCA_pml", pml) setenv("OMPI_MCA_osc", osc) setenv("OMPI_MCA_mtl", mtl)
E
    assert_settings pml=null osc=null mtl=null
}

# size_after CODE VALUE: a launch that follows CODE takes VALUE from a variable that was 1 before it.
size_after() {
    echo "after: $1"
    checked openmpi-4.1.4 job.sh <<<"n=1"$'\n'"$1"$'\n''mpirun -x UCX_RNDV_THRESH=$n ./app'
    assert_settings "UCX_RNDV_THRESH=$2"
}

@test "check: a variable is unknown once arithmetic, a builtin or unseen code may have changed it" {
    local code
    for code in '((n++))' '(( -- n ))' 'if ((m = 2, n <<= 3)); then :; fi' 'for ((n = 0; n < 4; n += 2)); do :; done' \
        ': $((n *= 2))' 'let n=n+1' 'let m=1 "n += 1"' '@ n++' '@ n = 2' 'read -r n' 'for n in 2; do :; done' \
        'getopts a: n' 'printf -v n %d 2' 'source site.sh' '[ -e site.sh ] && . site.sh' 'eval "$(site)"'; do
        size_after "$code" null
    done
    for code in '((n == 2 || n <= 3 || n != 4))' 'm=$((n + 1))' 'let m=n+1' 'for ((i = 0; i < n; i++)); do :; done' \
        'printf -v m n' '. site.sh; n=1'; do
        size_after "$code" 1
    done
    checked openmpi-4.1.4 a.tcl <<<$'set p none\nsource site.tcl\nsetenv OMPI_MCA_pml $p'
    assert_settings pml=null
}

@test "check: a variable outlasts the files that only set up a shell, modules or a toolkit" {
    local file
    for file in /etc/profile /etc/profile.d/modules.sh '$MODULESHOME/init/bash' '$HOME/.bashrc' /opt/intel/oneapi/setvars.sh \
        /opt/intel/mpi/env/vars.sh venv/bin/activate; do
        size_after "source $file" 1
    done
    for file in vars.sh init/case.sh my.profile '$SETTINGS'; do
        size_after "source $file" null
    done
}

@test "check: a function runs where it is called, not where it is defined" {
    size_after 'grow() { n=2; }; n=1; grow' null
    size_after 'function load { . site.sh; }; n=1; load' null
    size_after 'grow() { n=2; }; grow; n=1' 1
    size_after 'say() { m=2; }; say' 1
    local launch='osc=ucx; mpirun --mca pml $pml --mca osc $osc ./app' definition
    for definition in "go() { $launch; }" "function go { $launch; }" $'function go ( )\n'"{ $launch; }" "go() ($launch)"; do
        checked openmpi-4.1.4 job.sh <<<"pml=none; $definition; pml=ucx; go"
        assert_settings pml=null osc=ucx
    done
}

@test "check: a shift in arithmetic starts no here-document, and two subshells are no arithmetic" {
    size_after '((m = 1 << bits))' 1
    size_after 'for ((i = 1; i < (1 << bits); i++)); do :; done' 1
    size_after 'm=$((1 << bits))' 1
    checked openmpi-4.1.4 job.sh <<<'((cd run; mpirun --mca pml ob1 ./app) | tee log)'
    assert_settings pml=ob1
}

@test "check: a default and a container's variables draw no fault" {
    checked openmpi-4.1.4 job.sh <<<'export OMPI_MCA_btl=${BTL:-tcp} APPTAINERENV_UCX_TLS=x'
    assert_settings btl=null
    assert_faults
}

@test "check: what echo pipes to tee is read if it goes to a file of settings" {
    checked openmpi-4.1.4 setup.sh <<'E'
echo "btl = tcp" | sudo tee -a /etc/openmpi/openmpi-mca-params.conf >/dev/null
echo "mpirun --mca pml ob1 ./app" | tee -a history
E
    assert_settings btl=tcp
}

@test "check: csh scripts, and Intel MPI's options" {
    checked intelmpi-2018.4 job <<'E'
#!/bin/tcsh
set fabric = ofa
if ($?OLD) then
    setenv I_MPI_FABRICS shm:dapl
    setenv I_MPI_DAPL_UD 1
else
    setenv I_MPI_FABRICS shm:$fabric
    setenv I_MPI_DAPL_PROVIDER ofa-v2-ib0
endif
setenv I_MPI_DEBUG=5
mpiexec.hydra -genv I_MPI_FALLBACK 0 -env I_MPI_DEBUG=2 -n 2 ./app
E
    assert_settings I_MPI_FABRICS=shm:dapl I_MPI_DAPL_UD=1 I_MPI_FABRICS=shm:ofa I_MPI_DAPL_PROVIDER=ofa-v2-ib0 \
        I_MPI_FALLBACK=0 I_MPI_DEBUG=2
    assert_faults idle:I_MPI_DAPL_PROVIDER:8 syntax:I_MPI_DEBUG:10
}

@test "check: modulefiles in Tcl and Lua are told by their content" {
    checked openmpi-4.1.4 4.1.4 <<'E'
#%Module1.0
proc ModulesHelp {} { puts stderr "setenv OMPI_MCA_btl tcp" }
set local vader
if {[info exists env(OLD)]} {
    setenv OMPI_MCA_btl $local,tcp ;# no self
} else { setenv OMPI_MCA_btl {^openib} }
setenv UCX_TLS [exec pick]
E
    assert_settings btl=vader,tcp btl=^openib UCX_TLS=null
    assert_faults no-self:btl:5
    checked openmpi-4.1.4 4.1.4 <<'E'
help([[ setenv("OMPI_MCA_btl", "tcp") ]])
local near = 'vader' -- setenv("OMPI_MCA_btl", "tcp")
if os.getenv("OLD") then pushenv("OMPI_MCA_btl", near .. ",tcp")
else setenv("OMPI_MCA_pml", "ucx") end
setenv("UCX_TLS", os.getenv("TLS") or "rc")
E
    assert_settings btl=vader,tcp pml=ucx UCX_TLS=null
    assert_faults no-self:btl:3
}

@test "check: an MCA file's quotes, comments and carriage returns count where the library misreads them" {
    printf '\xef\xbb\xbfbtl = self,vader,openib\r\n\r\nbtl_openib_eager_limit = 8192\r\npml = "ob1"\n/* a\nb */\n' >text
    printf '%s\n' 'osc = ^ucx # why' 'btl_openib_max_send_size = 65536 # why' 'UCX_TLS = rc' 'mtl ^ofi' >>text
    checked openmpi-3.1.6 site.conf <text
    assert_faults byte-order-mark::1 carriage-return:btl:1 quotes-in-value:pml:4 comment-in-value:osc:7 wrong-file:UCX_TLS:9 syntax:mtl:10
    checked openmpi-3.1.6 site.conf <<<$'# a\xc2\xa0b\npml =\xc2\xa0ob1'
    assert_settings pml=ob1
    assert_faults no-break-space:pml:2
}

@test "check: carriage returns and a byte-order mark are reported where they break a script, a module or a tune file" {
    checked openmpi-5.0.11 job <<<$'#!/bin/sh\r\nmpirun \\\r\n --mca pml ob1 ./a\r'
    assert_settings pml=ob1
    assert_faults carriage-return::1 carriage-return::2
    checked openmpi-5.0.11 module <<<$'#%Module\r\nsetenv OMPI_MCA_pml \\\r\n ob1\r'
    assert_faults carriage-return::2
    checked openmpi-4.1.4 a.tune <<<$'\xef\xbb\xbf--mca pml ob1\r'
    assert_faults byte-order-mark::1 carriage-return:pml:1
}

@test "check: queues must agree with the sizes, as that version wants" {
    checked openmpi-1.6.5 a.conf <<<'btl_openib_receive_queues = P,128,256,192,128:S,32768,256,128,32'
    assert_faults queues-disagree:btl_openib_receive_queues:1
    run ibtune check --json --mpi openmpi-3.1.6 a.conf
    assert_faults
    checked openmpi-3.1.6 a.conf <<<'btl_openib_eager_limit = 128k'
    assert_faults queues-disagree:btl_openib_eager_limit:1
    checked openmpi-3.1.6 a.conf <<<$'btl_openib_eager_limit = 128k\nbtl_openib_max_send_size = 131072'
    assert_faults
    checked openmpi-3.1.6 a.conf <<<'btl_openib_receive_queues = P,4096,64,48,32:P,128,64,48,32:S,65536,256,128,32'
    assert_faults queues-unsorted:btl_openib_receive_queues:1
    checked openmpi-3.1.6 a.conf <<<$'btl_openib_cpc_include = rdmacm\nbtl_openib_device_param_files = /a.ini:/b.ini'
    assert_faults last-ini-unread:btl_openib_device_param_files:2
}

@test "check: the device INI, ucx.conf, mpiexec.conf and tune files" {
    checked openmpi-4.1.4 a <<<$'[One]\nVendor_ID = 0x2c9\nmtu = 5\neager_limit = 1\n[Two]\nvendor_id = 1\nvendor_part_id = 2,3'
    assert_faults section-dropped:vendor_part_id:1 ini-value:mtu:3 ini-key-unknown:eager_limit:4
    checked openmpi-5.0.11 ucx.conf <<<$'UCX_TLS=rc,sm ; why\r\n  UCX_RNDV_THRESH=8k\nUCX_NET_DEVICES=all # why'
    assert_faults syntax:UCX_RNDV_THRESH:2 comment-in-value:UCX_NET_DEVICES:3
    checked intelmpi-2021.17 mpiexec.conf <<<$'# site\n-genv FI_PROVIDER verbs;ofi_rxm\nI_MPI_DEBUG=2'
    assert_settings 'FI_PROVIDER=verbs;ofi_rxm'
    assert_faults syntax:I_MPI_DEBUG:3
    checked openmpi-5.0.11 a <<<$'--mca pml ucx\n-mca osc ucx\n-x UCX_TLS=rc,sm'
    assert_settings pml=ucx osc=ucx UCX_TLS=rc,sm
    assert_faults 'tune-file-form:tune file:2'
}

@test "check: ulimit -l in a job script reaches one node" {
    checked openmpi-1.4.3 job <<<$'#PBS -l nodes=4:ppn=8\nulimit -l 4000000\nmpirun ./app'
    assert_faults 'memlock-in-script:ulimit -l:2'
    checked openmpi-1.4.3 job <<<$'#PBS -l nodes=4:ppn=8\nulimit -l unlimited\nmpirun ./app'
    assert_json '[.findings[] | [.id, .severity]] == [["memlock-in-script", "note"]]'
}

@test "check: what will not fit, for the job of the options or of the script" {
    checked openmpi-1.10.7 a.conf --ranks 1024 --ppn 16 --memory 64G <<<'btl_openib_receive_queues = P,65536,256,192,128'
    assert_faults job-does-not-fit:btl_openib_receive_queues:1
    run -0 ibtune check --json --mpi openmpi-1.10.7 a.conf --ranks 16 --ppn 8 --memory 64G
    assert_faults
    ibtune probe --from "$CONNECTX3"
    checked openmpi-1.10.7 job <<<$'#SBATCH -N 256 --ntasks-per-node=16\nmpirun --mca btl_openib_receive_queues P,65536,256 ./a'
    assert_faults job-does-not-fit:btl_openib_receive_queues:2
}

@test "check: without a library it finds what is wrong in all, or takes the script's module" {
    echo 'mpirun --mca btl tcp --mca btl_openib_allow_ib 1 ./app' >job
    run -1 env PATH=/nonexistent "$IBTUNE" check job
    assert_contains "$output" "job:1: btl:" "every version"
    printf 'module load gcc openmpi/3.1.6\nexport OMPI_MCA_btl_openib_allow_ib=1\n' >job
    run -0 ibtune check --json job
    assert_json '.files[0].mpi == "openmpi-3.1.6" and any(.findings[]; .severity == "warning" and .place == "job:2")'
}

@test "check: with no file, each setting in force is shown with its source" {
    mkdir -p home/.openmpi etc
    printf 'btl = ^openib\npml = ob1\nosc = ^ucx\n' >etc/openmpi-mca-params.conf
    printf '\nbtl = tcp,vader\npml = ucx\n' >home/.openmpi/mca-params.conf
    HOME=$PWD/home OPAL_SYSCONFDIR=$PWD/etc OMPI_MCA_pml=ob1 run -1 ibtune check --mpi /usr
    assert_contains "$output" "osc = ^ucx  ($PWD/etc/openmpi-mca-params.conf:3)" 'pml = ob1  ($OMPI_MCA_pml)' \
        "btl = tcp,vader  ($PWD/home/.openmpi/mca-params.conf:2)" no-self
    [[ $output != *"^openib"* ]]
}

refused() {
    run -2 --separate-stderr timeout 10 "$IBTUNE" check --mpi openmpi-4.1.4 "$1"
    assert_one_message "$1" "$2"
}

@test "check: input past a limit, or that is no text, is refused with its cause" {
    yes '# filler' | head -c 1100000 >large.sh
    refused large.sh "1 MiB"
    yes 'export UCX_TLS=sm' | head -n 5001 >many.sh
    refused many.sh "5000 settings"
    yes 'if true; then' | head -n 65 >deep.sh
    refused deep.sh "64 levels"
    { echo '#%Module' && yes 'if 1 {' | head -n 1000; } >deep
    refused deep "64 levels"
    { printf 'a=%016000d\n' 0 && yes 'b=$a' | head -n 2000; } >wide.sh
    refused wide.sh "16 MiB"
    iconv -t UTF-16 <<<'btl = self' >wide.conf
    refused wide.conf UTF-16
    refused missing.conf "No such file"
}

# Open MPI had no RoCE before 1.5, and DAPL's queues for each peer outgrow a small node in a large job.
assert_right_refusal() {
    case "$*" in
    openmpi-1.[234].*Ethernet*) grep -q "no transport for this adapter" said ;;
    intelmpi-*2048*) grep -q job-does-not-fit said ;;
    *) false ;;
    esac || { echo "$*: $(cat said)" && exit 1; }
}

@test "check: all that emit writes passes, for every family, era and adapter" {
    local library adapter files shape count=0
    for adapter in '.' '.part_id = 25208 | .model = null | .srq = 0 | .max_srq = 0' \
        '.part_id = 4123 | .model = null' '.part_id = 4119 | .model = null | .ports[].link_layer = "Ethernet"'; do
        jq ".nodes[].devices[] |= ($adapter)" "$CONNECTX3" >nodes.json
        for library in openmpi-{1.2.8,1.3.0,1.4.3,1.6.5,1.8.8,1.10.7,2.1.6,3.1.6,4.0.3,4.1.4,5.0.11} \
            intelmpi-{3.1,4.1,5.1,2018.4,2019.4,2019.9,2021.17}; do
            for shape in "--ranks 64 --ppn 8 --memory 64G" "--ranks 2048 --ppn 16 --memory 8G"; do
                rm -rf out
                # shellcheck disable=SC2086 # the shape is several words
                ibtune emit --out out --mpi "$library" --from nodes.json $shape >said 2>&1 ||
                    { assert_right_refusal "$library" "$adapter" "$shape" && continue; }
                mapfile -t files < <(find -L "out/$library" -maxdepth 1 -type f -name '[a-z]*' ! -name '*.json')
                echo "$library, $adapter, $shape"
                output=$(ibtune check --json --mpi "$library" "${files[@]}" || true)
                assert_json '(.files | length) >= 3 and all(.findings[]; .severity == "note")'
                count=$((count + 1))
            done
        done
    done
    echo "$count sets of files"
    [ "$count" -ge 120 ]
}
