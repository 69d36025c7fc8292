#!/bin/sh
# Runs tend sync on a copy of examples/manifests, against a sandbox of its own,
# until Ctrl-C. Start it with `make demo`, which builds both programs.
set -eu

root=$(cd "$(dirname "$0")/.." && pwd)
tend=$root/bin/tend
tmp=${TMPDIR:-/tmp}
work=$(mktemp -d "${tmp%/}/tend-demo.XXXXXX")
manifests=$work/manifests
sandbox=

clean_up() {
	trap '' INT TERM HUP
	if [ -n "$sandbox" ]; then
		kill "$sandbox" 2>/dev/null || true # it may have failed by itself
		wait "$sandbox" || true
	fi
	rm -rf "$work"
}
trap clean_up EXIT
trap 'exit 0' INT TERM HUP

cp -R "$root/examples/manifests" "$manifests"

echo "Starting a Kubernetes control plane in $work ..."
mkfifo "$work/ready"
"$root/bin/tend-sandbox" --run-pods --dir "$work/cluster" >"$work/ready" &
sandbox=$!
# It prints the path once it is ready. If it fails, it says why and this ends the demo.
read -r kubeconfig <"$work/ready"

cat <<TEXT

tend is about to keep that cluster matching $manifests.
In another terminal:

  export KUBECONFIG="$kubeconfig" PATH="$root/bin:\$PATH"
  cd "$work"

  tend status demo                        # the files, their objects and any errors
  tend diff demo manifests                # what differs; nothing, while sync runs
  \${EDITOR:-vi} manifests/settings.yaml   # an edit is applied when you save it
  \${EDITOR:-vi} manifests/cache.yaml      # a chart: new values run its hook, and keep its password
  rm manifests/catalog.yaml               # its object is deleted after ten seconds

and, if you have kubectl:

  kubectl get addons                                  # one line a file
  kubectl -n shop scale deployment web --replicas=5   # is put back
  kubectl -n shop delete configmap settings           # is put back

Last, break a file. It is reported and loses nothing, and nothing is deleted until it is mended:

  echo 'oops: [' > manifests/broken.yaml
  rm manifests/broken.yaml

No container really runs: a stand-in marks the pods ready. Ctrl-C stops it and removes it.

TEXT

"$tend" sync demo "$manifests" --kubeconfig "$kubeconfig"
