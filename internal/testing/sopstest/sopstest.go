// Package sopstest gives tests the real sops program, and an age key that is made when they run.
//
// The program is $TEND_SOPS, or bin/sops of the repository, or else the one in PATH.
package sopstest

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

// The environment is the process's, and t.Setenv is not for parallel tests. So it is set
// once, and stays.
var setup = sync.OnceValue(func() error {
	program, err := find()
	if err != nil {
		return fmt.Errorf("%w: run make bin/sops", err)
	}
	key := NewKey()
	return errors.Join(
		os.Setenv("PATH", filepath.Dir(program)+string(os.PathListSeparator)+os.Getenv("PATH")),
		os.Setenv("SOPS_AGE_KEY", key.Identity),
		os.Setenv("SOPS_AGE_RECIPIENTS", key.Recipient),
	)
})

// Setup has this process, and those that it starts from now on, find sops and the key that
// [Encrypt] uses. Parallel tests may call it. One that changes PATH must call it first.
func Setup(t testing.TB) {
	t.Helper()
	if err := setup(); err != nil {
		t.Fatal(err)
	}
}

// Encrypt calls [Setup], and returns what sops makes of a file, whose name tells its format.
// The args are flags of sops, such as "--encrypted-regex", or "--age" for another key.
func Encrypt(t testing.TB, name, plaintext string, args ...string) string {
	t.Helper()
	Setup(t)
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), "sops", append([]string{"--config", os.DevNull, "encrypt", "--filename-override", name}, args...)...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(plaintext), &stderr
	encrypted, err := cmd.Output()
	if err != nil {
		t.Fatalf("sops encrypt %s: %v\n%s", name, err, &stderr)
	}
	return string(encrypted)
}

// find returns the program without links, so that no other of bin/ gets into PATH with it.
func find() (string, error) {
	program := os.Getenv("TEND_SOPS")
	for dir, _ := os.Getwd(); program == "" && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if exists(filepath.Join(dir, "go.mod")) && exists(filepath.Join(dir, "bin", "sops")) {
			program = filepath.Join(dir, "bin", "sops")
		}
	}
	if program == "" {
		program = "sops"
	}
	program, err := exec.LookPath(program)
	if err != nil {
		return "", err
	}
	if target, err := filepath.EvalSymlinks(program); err == nil && filepath.Base(target) == "sops" {
		program = target
	}
	return filepath.Abs(program)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
