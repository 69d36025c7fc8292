#!/bin/sh
# Runs tend sync and tend ui on a copy of examples/platform, against a sandbox of its own,
# until Ctrl-C. Start it with `make demo`, which builds the programs.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
tend=$root/bin/tend
tmp=${TMPDIR:-/tmp}
work=$(mktemp -d "${tmp%/}/tend-demo.XXXXXX")
project=$work/platform
sandbox=
ui=

clean_up() {
	trap '' INT TERM HUP
	for started in $ui $sandbox; do
		kill "$started" 2>/dev/null || true # it may have ended by itself
		wait "$started" || true
	done
	rm -rf "$work"
}
trap clean_up EXIT
trap 'exit 0' INT TERM HUP

# The project takes its chart from the other example.
cp -R "$root/examples/platform" "$root/examples/manifests" "$work"

echo "Starting a Kubernetes control plane in $work ..."
mkfifo "$work/ready"
"$root/bin/tend-sandbox" --run-pods --dir "$work/cluster" >"$work/ready" &
sandbox=$!
# It prints the path once it is ready. If it fails, it says why and this ends the demo.
read -r kubeconfig <"$work/ready"
export KUBECONFIG="$kubeconfig"

echo "Applying the project, with an app that fails, a delete that is held and a change by hand ..."
cd "$project"
cp -R "$root/examples/internal/demo/reports" apps
cp "$root/examples/internal/demo/claim.yaml" apps/blog
"$tend" apply -p . --cluster staging --revision v1 >/dev/null
rm apps/blog/claim.yaml
"$root/bin/demo" "$kubeconfig"

"$tend" ui -p . --cluster staging --no-open >"$work/ready" &
ui=$!
read -r page <"$work/ready"

cat <<TEXT

tend is about to keep that cluster matching the project in $project.
See it at $page

In another terminal:

  export KUBECONFIG="$kubeconfig" PATH="$root/bin:\$PATH"
  cd "$project"

  tend status -p . --cluster staging        # the apps, and what each waits for
  tend status shop -n web                   # one app's files and objects
  tend render -p . --cluster prod --offline # what production would get
  \${EDITOR:-vi} apps/shop/settings.yaml    # an edit is applied when you save it
  \${EDITOR:-vi} cache/values.yaml          # a chart: new values run its hook, and keep its password
  \${EDITOR:-vi} apps/reports/server.yaml   # mend its image, and the page turns green
  tend prune -p . --cluster staging         # delete the claim that is held
  mv apps/blog apps/news                    # the app is renamed, and its objects stay
  rm apps/shop/service.yaml                 # its object is deleted after ten seconds

and, if you have kubectl:

  kubectl get addons -A                               # one line a file
  kubectl -n web scale deployment shop --replicas=5   # is put back
  kubectl -n web delete configmap shop                # is put back

Last, break a file. It is reported and loses nothing, and nothing is deleted until it is mended:

  echo 'oops: [' > apps/shop/broken.yaml
  rm apps/shop/broken.yaml

No container really runs: a stand-in marks the pods ready. Ctrl-C stops it and removes it.

TEXT

"$tend" sync -p . --cluster staging --revision v2
