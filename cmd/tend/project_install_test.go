package main

import (
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/kubetend/tend/internal/testing/gittest"
)

// TestWithAPrivateProject runs scripts that have a project in $REPO//prod, which takes the login in the folder login.
func TestWithAPrivateProject(t *testing.T) {
	repo, server := gittest.NewRepo(t, "platform")
	repo.Commit(map[string]string{
		"prod/tend.yaml":   "{apiVersion: kubetend.io/v1, kind: Project, metadata: {name: platform, namespace: ops}, spec: {apps: {shop: {path: shop}}}}\n",
		"prod/shop/a.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: a}}\n",
	})
	server.RequireLogin("ann", "hunter2")
	testscript.Run(t, testscript.Params{
		Dir: "testdata/private",
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repo.URL)
			env.Setenv("TEND_CACHE_DIR", env.WorkDir)
			return setUp(env)
		},
		Cmds: commands{"exits": exits},
	})
}
