version: "2"

run:
  # Several runs on one machine wait for each other, where they would fail.
  allow-serial-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gochecknoinits
    - gocritic
    - intrange
    - misspell
    - modernize
    - nilerr
    - noctx
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    depguard:
      # The layers, as rows from the top: a package imports only from its own row and
      # those above. Tests may import from any row. A new package goes in the files and
      # the list of one row, in the lists of the rows that use it, and in "unplaced".
      rules:
        # These make no request, and read no file.
        row-values:
          files: ["${base-path}/internal/{wire,partial,fields,managed,credential,backoff,parallel,collections,words,object,origin,changeset,apierr,deployers,quirks,normalize,readiness,diff,store,sensitive,hook,release,revision,cause,crdmark,workload,chart/chartspec,engine/desired,engine/step}/*.go", "${base-path}/internal/engine/plan/**", "!$test"]
          list-mode: lax
          deny: &ours
            - pkg: github.com/kubetend/tend/
              desc: a package imports only from its own row and those above; see .golangci.yml
          allow: [
            &wire github.com/kubetend/tend/internal/wire$,
            &partial github.com/kubetend/tend/internal/partial$,
            &fields github.com/kubetend/tend/internal/fields$,
            &managed github.com/kubetend/tend/internal/managed$,
            &credential github.com/kubetend/tend/internal/credential$,
            &backoff github.com/kubetend/tend/internal/backoff$,
            &parallel github.com/kubetend/tend/internal/parallel$,
            &collections github.com/kubetend/tend/internal/collections$,
            &words github.com/kubetend/tend/internal/words$,
            &object github.com/kubetend/tend/internal/object$,
            &sensitive github.com/kubetend/tend/internal/sensitive$,
            &hook github.com/kubetend/tend/internal/hook$,
            &release github.com/kubetend/tend/internal/release$,
            &revision github.com/kubetend/tend/internal/revision$,
            &cause github.com/kubetend/tend/internal/cause$,
            &crdmark github.com/kubetend/tend/internal/crdmark$,
            &workload github.com/kubetend/tend/internal/workload$,
            &chartspec github.com/kubetend/tend/internal/chart/chartspec$,
            &origin github.com/kubetend/tend/internal/origin$,
            &changeset github.com/kubetend/tend/internal/changeset$,
            &apierr github.com/kubetend/tend/internal/apierr$,
            &deployers github.com/kubetend/tend/internal/deployers$,
            &quirks github.com/kubetend/tend/internal/quirks$,
            &normalize github.com/kubetend/tend/internal/normalize$,
            &readiness github.com/kubetend/tend/internal/readiness$,
            &diff github.com/kubetend/tend/internal/diff$,
            &desired github.com/kubetend/tend/internal/engine/desired$,
            &store github.com/kubetend/tend/internal/store$,
            &step github.com/kubetend/tend/internal/engine/step$,
            &plan github.com/kubetend/tend/internal/engine/plan]
        row-files:
          files: ["${base-path}/internal/{omit,postbuild,disk,gitdir,ciphertext,mentions,yamldoc,yamledit,ending,objfile,fswalk,kustomize,kustomize/guard,kustomize/origins,kustomize/patch,kustomize/snapshot,decrypt,vars,plaintext,chart/chartdoc,chart/chartfields,chart/chartfiles}/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan,
            &omit github.com/kubetend/tend/internal/omit$,
            &postbuild github.com/kubetend/tend/internal/postbuild$,
            &disk github.com/kubetend/tend/internal/disk$,
            &gitdir github.com/kubetend/tend/internal/gitdir$,
            &ciphertext github.com/kubetend/tend/internal/ciphertext$,
            &mentions github.com/kubetend/tend/internal/mentions$,
            &yamldoc github.com/kubetend/tend/internal/yamldoc$,
            github.com/kubetend/tend/internal/yamledit$,
            &ending github.com/kubetend/tend/internal/ending$,
            &objfile github.com/kubetend/tend/internal/objfile$,
            &fswalk github.com/kubetend/tend/internal/fswalk$,
            &decrypt github.com/kubetend/tend/internal/decrypt$,
            &vars github.com/kubetend/tend/internal/vars$,
            &plaintext github.com/kubetend/tend/internal/plaintext$,
            &chartdoc github.com/kubetend/tend/internal/chart/chartdoc$,
            &chartfields github.com/kubetend/tend/internal/chart/chartfields$,
            &chartfiles github.com/kubetend/tend/internal/chart/chartfiles$,
            github.com/kubetend/tend/internal/kustomize/guard$,
            github.com/kubetend/tend/internal/kustomize/origins$,
            &patch github.com/kubetend/tend/internal/kustomize/patch$,
            github.com/kubetend/tend/internal/kustomize/snapshot$,
            &kustomize github.com/kubetend/tend/internal/kustomize$]
        row-charts:
          files: ["${base-path}/internal/{chart,chart/chartload,chart/compat,chart/gather,chart/helmrelease,chart/rendered,chart/stable,chart/templates}/*.go", "${base-path}/internal/chart/fetch/**", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec, *changeset, *apierr, *deployers, *quirks, *normalize, *disk, *gitdir,
            *ciphertext, *mentions, *yamldoc, *objfile, *fswalk, *kustomize, *patch, *plaintext, *chartdoc, *chartfields,
            *chartfiles, *desired,
            &chartload github.com/kubetend/tend/internal/chart/chartload$,
            &compat github.com/kubetend/tend/internal/chart/compat$,
            github.com/kubetend/tend/internal/chart/gather$,
            github.com/kubetend/tend/internal/chart/helmrelease$,
            github.com/kubetend/tend/internal/chart/rendered$,
            &stable github.com/kubetend/tend/internal/chart/stable$,
            &templates github.com/kubetend/tend/internal/chart/templates$,
            github.com/kubetend/tend/internal/chart/fetch,
            &chart github.com/kubetend/tend/internal/chart$]
        # Only the rows from sync on may import the files and the charts, which bring kustomize and Helm.
        row-client:
          files: ["${base-path}/internal/{transport,discovery,conn,kubeconfig,reflector,feeds,lease,crdwait,openapi,handlers}/*.go", "${base-path}/{kube,watch,cache,crd,crcache,informer}/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan, *store, *crdmark, *partial,
            github.com/kubetend/tend/internal/handlers$,
            &transport github.com/kubetend/tend/internal/transport$,
            &discovery github.com/kubetend/tend/internal/discovery$,
            &conn github.com/kubetend/tend/internal/conn$,
            &kubeconfig github.com/kubetend/tend/internal/kubeconfig$,
            &kube github.com/kubetend/tend/kube$,
            &reflector github.com/kubetend/tend/internal/reflector$,
            &feeds github.com/kubetend/tend/internal/feeds$,
            &watch github.com/kubetend/tend/watch$,
            &cache github.com/kubetend/tend/cache$,
            &lease github.com/kubetend/tend/internal/lease$,
            &crdwait github.com/kubetend/tend/internal/crdwait$,
            &openapi github.com/kubetend/tend/internal/openapi$,
            &crd github.com/kubetend/tend/crd$,
            &crcache github.com/kubetend/tend/crcache$]
        row-stages:
          files: ["${base-path}/internal/{engine/cluster,engine/lookup,engine/inventory,engine/prune,engine/ssa,engine/uninstall}/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan, *transport,
            *discovery, *conn, *kubeconfig, *kube, *store, *reflector, *watch, *cache, *lease, *crdwait, *openapi, *crd,
            *crcache, *step,
            &cluster github.com/kubetend/tend/internal/engine/cluster$,
            &lookup github.com/kubetend/tend/internal/engine/lookup$,
            &inventory github.com/kubetend/tend/internal/engine/inventory$,
            &uninstall github.com/kubetend/tend/internal/engine/uninstall$,
            &prune github.com/kubetend/tend/internal/engine/prune$,
            &ssa github.com/kubetend/tend/internal/engine/ssa$]
        row-pass:
          files: ["${base-path}/internal/{engine,engine/execute}/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan, *transport,
            *discovery, *conn, *kubeconfig, *kube, *store, *reflector, *watch, *cache, *lease, *crdwait, *openapi, *crd,
            *crcache, *cluster, *lookup, *inventory, *prune, *uninstall, *step, *ssa,
            &engine github.com/kubetend/tend/internal/engine$,
            &execute github.com/kubetend/tend/internal/engine/execute$]
        row-owners:
          files: ["${base-path}/internal/{manage,project/record,project/admin}/*.go", "${base-path}/apply/*.go", "${base-path}/{internal/applyset,internal/children}/**", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan, *transport,
            *discovery, *conn, *kubeconfig, *kube, *store, *reflector, *watch, *cache, *lease, *crdwait, *openapi, *crd,
            *crcache, *cluster, *lookup, *inventory, *prune, *uninstall, *step, *ssa, *engine, *execute, *feeds,
            &applyset github.com/kubetend/tend/internal/applyset,
            &children github.com/kubetend/tend/internal/children,
            &manage github.com/kubetend/tend/internal/manage$,
            &record github.com/kubetend/tend/internal/project/record$,
            github.com/kubetend/tend/internal/project/admin$,
            &apply github.com/kubetend/tend/apply$]
        row-process:
          files: ["${base-path}/internal/{logqueue,changelog,daemon,notify}/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan, *transport,
            *discovery, *conn, *kubeconfig, *kube, *store, *reflector, *watch, *cache, *lease, *crdwait, *openapi, *crd,
            *crcache, *cluster, *lookup, *inventory, *prune, *uninstall, *step, *ssa, *engine, *execute, *applyset, *children,
            *manage, *record, *apply,
            &logqueue github.com/kubetend/tend/internal/logqueue$,
            &changelog github.com/kubetend/tend/internal/changelog$,
            &notify github.com/kubetend/tend/internal/notify$,
            &daemon github.com/kubetend/tend/internal/daemon$]
        row-operator:
          files: ["${base-path}/operator/**", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan, *transport,
            *discovery, *conn, *kubeconfig, *kube, *store, *reflector, *watch, *cache, *lease, *crdwait, *openapi, *crd,
            *crcache, *cluster, *lookup, *inventory, *prune, *uninstall, *step, *ssa, *engine, *execute, *applyset, *children,
            *manage, *apply, *logqueue, *changelog, *daemon, *notify,
            *crdmark, *workload,
            &operator github.com/kubetend/tend/operator]
        row-sync:
          files: ["${base-path}/internal/source/**", "${base-path}/internal/{hosted,lastgood,addonstatus,setlog,syncer}/*.go", "${base-path}/{manifest,addon}/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan, *disk, *gitdir,
            *ciphertext, *mentions, *yamldoc, *ending, *objfile, *fswalk, *kustomize, *decrypt, *vars, *plaintext,
            *chartdoc, *chartfields, *chartfiles, *chartload, *compat, *chart, *transport, *discovery, *conn,
            *kubeconfig, *kube, *store, *reflector, *watch, *cache, *lease, *crdwait, *openapi, *crd, *crcache,
            *cluster, *lookup, *inventory, *prune, *uninstall, *step, *ssa, *engine, *execute, *applyset, *children, *manage,
            *apply, *logqueue, *changelog, *daemon, *notify, *operator,
            &manifest github.com/kubetend/tend/manifest$,
            &source github.com/kubetend/tend/internal/source,
            github.com/kubetend/tend/internal/chart/fetch,
            *omit, *postbuild,
            &hosted github.com/kubetend/tend/internal/hosted$,
            &lastgood github.com/kubetend/tend/internal/lastgood$,
            &addonstatus github.com/kubetend/tend/internal/addonstatus$,
            &setlog github.com/kubetend/tend/internal/setlog$,
            &syncer github.com/kubetend/tend/internal/syncer$,
            &addon github.com/kubetend/tend/addon$]
        row-project:
          files: ["${base-path}/internal/project/**", "!${base-path}/internal/project/{record,admin}/*.go", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan, *disk, *gitdir,
            *ciphertext, *mentions, *yamldoc, *ending, *objfile, *fswalk, *kustomize, *decrypt, *vars, *plaintext,
            *chartdoc, *chartfields, *chartfiles, *chartload, *compat, *chart, *transport, *discovery, *conn,
            *kubeconfig, *kube, *store, *reflector, *watch, *cache, *lease, *crdwait, *openapi, *crd, *crcache,
            *cluster, *lookup, *inventory, *prune, *uninstall, *step, *ssa, *engine, *execute, *applyset, *children, *manage,
            *apply, *logqueue, *changelog, *daemon, *notify, *manifest, *source, *hosted, *lastgood, *addonstatus, *setlog, *syncer,
            *omit, *postbuild,
            github.com/kubetend/tend/internal/yamledit$,
            &project github.com/kubetend/tend/internal/project]
        row-ui:
          files: ["${base-path}/internal/ui/**", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan, *disk, *gitdir,
            *ciphertext, *mentions, *yamldoc, *ending, *objfile, *fswalk, *kustomize, *decrypt, *vars, *plaintext,
            *chartdoc, *chartfields, *chartfiles, *chartload, *compat, *chart, *transport, *discovery, *conn,
            *kubeconfig, *kube, *store, *reflector, *watch, *cache, *lease, *crdwait, *openapi, *crd, *crcache,
            *cluster, *lookup, *inventory, *prune, *uninstall, *step, *ssa, *engine, *execute, *applyset, *children, *manage,
            *apply, *feeds, *manifest, *source, *project,
            &ui github.com/kubetend/tend/internal/ui]
        row-command:
          files: ["${base-path}/cmd/tend/**", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [
            *wire, *fields, *managed, *credential, *backoff, *parallel, *collections, *words, *object, *origin,
            *sensitive, *hook, *release, *revision, *cause, *chartspec,
            *changeset, *apierr, *deployers, *quirks, *normalize, *readiness, *diff, *desired, *plan, *disk, *gitdir,
            *ciphertext, *mentions, *yamldoc, *ending, *objfile, *fswalk, *kustomize, *decrypt, *vars, *plaintext,
            *chartdoc, *chartfields, *chartfiles, *chartload, *compat, *chart, *transport, *discovery, *conn,
            *kubeconfig, *kube, *store, *reflector, *watch, *cache, *lease, *crdwait, *openapi, *crd, *crcache,
            *cluster, *lookup, *inventory, *prune, *uninstall, *step, *ssa, *engine, *execute, *applyset, *children, *manage,
            *apply, *logqueue, *changelog, *daemon, *notify, *operator, *manifest, *source, *addonstatus, *syncer, *addon, *project, *ui, *workload,
            &tend github.com/kubetend/tend/cmd/tend]
        # An example uses only what its reader can.
        examples:
          files: ["${base-path}/examples/{cronjob,nats,pods,website}/*.go", "${base-path}/examples/dbuser/**", "!$test"]
          list-mode: lax
          deny: *ours
          allow: [*kube, *watch, *cache, *apply, *crd, *manifest, *addon, github.com/kubetend/tend/operator$, github.com/kubetend/tend/examples/dbuser/internal/accounts$]

        # A package that has no row can import nothing, and no row can import it.
        unplaced:
          files:
            - $all
            - "!${base-path}/internal/{wire,partial,fields,managed,credential,backoff,parallel,collections,words,object,origin,changeset,apierr,deployers,quirks,normalize,readiness,diff,store,sensitive,hook,release,revision,cause,crdmark,workload,chart/chartspec,engine/desired,engine/step}/*.go"
            - "!${base-path}/internal/engine/plan/**"
            - "!${base-path}/internal/{chart,chart/chartload,chart/compat,chart/gather,chart/helmrelease,chart/rendered,chart/stable,chart/templates}/*.go"
            - "!${base-path}/internal/chart/fetch/**"
            - "!${base-path}/internal/{omit,postbuild,disk,gitdir,ciphertext,mentions,yamldoc,yamledit,ending,objfile,fswalk,kustomize,kustomize/guard,kustomize/origins,kustomize/patch,kustomize/snapshot,decrypt,vars,plaintext,chart/chartdoc,chart/chartfields,chart/chartfiles}/*.go"
            - "!${base-path}/internal/{transport,discovery,conn,kubeconfig,reflector,feeds,lease,crdwait,openapi,handlers}/*.go"
            - "!${base-path}/{kube,watch,cache,crd,crcache,informer}/*.go"
            - "!${base-path}/internal/{engine/cluster,engine/lookup,engine/inventory,engine/prune,engine/ssa,engine/uninstall}/*.go"
            - "!${base-path}/internal/{engine,engine/execute}/*.go"
            - "!${base-path}/internal/{manage,project/record,project/admin}/*.go"
            - "!${base-path}/apply/*.go"
            - "!${base-path}/{internal/applyset,internal/children}/**"
            - "!${base-path}/internal/{logqueue,changelog,daemon,notify}/*.go"
            - "!${base-path}/operator/**"
            - "!${base-path}/internal/{hosted,lastgood,addonstatus,setlog,syncer}/*.go"
            - "!${base-path}/internal/source/**"
            - "!${base-path}/internal/project/**"
            - "!${base-path}/{manifest,addon}/*.go"
            - "!${base-path}/internal/ui/**"
            - "!${base-path}/cmd/tend/**"
            - "!${base-path}/examples/{cronjob,nats,pods,website}/*.go"
            - "!${base-path}/examples/dbuser/**"
            # These support tests and releases. They may import any row, and no row them.
            - "!${base-path}/internal/testing/**"
            - "!${base-path}/examples/internal/{trial,demo}/*.go"
            - "!${base-path}/{packaging,packaging/pack}/*.go"
            # These are modules of their own.
            - "!${base-path}/{bench,sandbox,uitest}/**"
          list-mode: strict
          allow: [nothing$]

        only-crcache:
          files: [$all, "!${base-path}/{crcache,bench,sandbox,uitest}/**"]
          list-mode: lax
          deny:
            - pkg: sigs.k8s.io/controller-runtime
              desc: only crcache imports controller-runtime
        # These implement interfaces that are written in the types of client-go's informers.
        only-the-faces:
          files: [$all, "!${base-path}/{crcache,informer,internal/handlers,bench,sandbox,uitest}/**"]
          list-mode: lax
          deny:
            - pkg: k8s.io/client-go/tools/cache
              desc: use internal/reflector in place of client-go's reflector and informers
        only-kustomize:
          files: [$all, "!$test", "!${base-path}/{internal/kustomize,bench,sandbox,uitest}/**"]
          list-mode: lax
          deny:
            - pkg: sigs.k8s.io/kustomize
              desc: only internal/kustomize imports kustomize, so that an operator does not link it
        only-the-command:
          files: [$all, "!$test", "!${base-path}/{cmd,bench,sandbox,uitest}/**"]
          list-mode: lax
          deny:
            - pkg: github.com/spf13/cobra
              desc: only cmd/tend imports cobra, so that an operator does not link it
        no-informers:
          files: [$all, "!$test", "!${base-path}/{bench,sandbox,uitest}/**"]
          list-mode: lax
          deny:
            - {pkg: k8s.io/client-go/informers, desc: &one-loop internal/reflector is the one list-and-watch loop}
            - {pkg: k8s.io/client-go/listers, desc: *one-loop}
            - {pkg: k8s.io/client-go/tools/watch, desc: *one-loop}
            - {pkg: k8s.io/client-go/dynamic/dynamicinformer, desc: *one-loop}
            - {pkg: k8s.io/client-go/metadata/metadatainformer, desc: *one-loop}
    errcheck:
      # Nothing can be done about a failure to print, or to close what was only read.
      exclude-functions:
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
        - (io.ReadCloser).Close
        - (*github.com/kubetend/tend/internal/project/files.Project).Close
    forbidigo:
      analyze-types: true
      forbid:
        - pattern: ^time\.(Now|Since|Until|After|AfterFunc|Sleep|NewTimer|NewTicker)$
          msg: a decision is given the time
        - pattern: ^context\.
          msg: a decision makes no request, and waits for nothing
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    rules:
      # Only the decisions have to do without a clock.
      - linters: [forbidigo]
        path-except: ^internal/engine/(plan|desired|step)/
      - linters: [forbidigo]
        path: _test\.go$

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/kubetend/tend

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
