Name:           ibtune
Version:        0.2.1
Release:        1%{?dist}
Summary:        MPI autotuner and parameter advisor for InfiniBand and RoCE
License:        MIT
# From `make dist`.
Source0:        %{name}-%{version}.tar.gz

BuildRequires:  gcc
BuildRequires:  make
BuildRequires:  lowdown
BuildRequires:  diffutils
BuildRequires:  pkgconfig(glib-2.0) >= 2.56
BuildRequires:  pkgconfig(hwloc) >= 2.1
BuildRequires:  pkgconfig(jansson)
BuildRequires:  pkgconfig(libibumad)
BuildRequires:  pkgconfig(libibverbs)
BuildRequires:  pkgconfig(libxml-2.0)
BuildRequires:  pkgconfig(sqlite3) >= 3.26
Requires:       bash
Requires:       diffutils
Recommends:     gcc
Recommends:     (gnuplot-minimal or gnuplot)
Recommends:     openmpi-devel
Recommends:     openssh-clients
Suggests:       bash-completion

%global settings PREFIX=%{_prefix} BINDIR=%{_bindir} DATADIR=%{_datadir} MANDIR=%{_mandir} DOCDIR=%{_docdir}/%{name} SYSCONFDIR=%{_sysconfdir}

%description
ibtune finds the Open MPI and Intel MPI settings that make a cluster work, fit
in memory and run fast. It probes the nodes, screens settings on libibverbs,
races the survivors on the site's MPI library, confirms the winner, and writes
the files that a site installs, with a reason for each line.

It also sizes the settings for each job, checks settings files and job
scripts, and diagnoses failed and hanging jobs. Tuning needs an MPI library
with its mpicc, which need not be the distribution's.

It has been tested on Soft-RoCE and on shared memory only.

%prep
%autosetup

%build
%set_build_flags
%make_build %{settings} V=1 all manual

%install
%make_install %{settings}
rm %{buildroot}%{_docdir}/%{name}/LICENSE
install -d %{buildroot}%{_sysconfdir}/ibtune/rules

# `make test` launches MPI and needs Debian's packages.
%check
build/ibtune advise --from tests/data/connectx-3.json --mpi openmpi-1.6.5 --ranks 64 --ppn 8 | grep OMPI_MCA_

%files
%license LICENSE
%doc %{_docdir}/%{name}
%{_bindir}/ibtune
%{_datadir}/ibtune
%dir %{_datadir}/bash-completion
%dir %{_datadir}/bash-completion/completions
%{_datadir}/bash-completion/completions/ibtune
%{_mandir}/man1/ibtune*.1*
%{_mandir}/man5/ibtune-rules.5*
%dir %{_sysconfdir}/ibtune
%dir %{_sysconfdir}/ibtune/rules

%changelog
* Mon Jan 04 2027 Ibtune maintainers <maintainers@users.noreply.ibtune.example> - 0.2.1-1
- CHANGELOG.md has the changes.

* Mon Jan 04 2027 Ibtune maintainers <maintainers@users.noreply.ibtune.example> - 0.2.0-1
- The first release as a package. CHANGELOG.md has the changes.
