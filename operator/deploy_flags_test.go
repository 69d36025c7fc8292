package operator

import (
	"flag"
	"slices"
	"testing"
)

func TestDeployPassesOnFlagsThatRepeatOrShareANameWithItsOwn(t *testing.T) {
	run := flag.NewFlagSet("", flag.ContinueOnError)
	run.String("image", "", "")
	run.Bool("fast", true, "")
	run.Func("zone", "", func(string) error { return nil })
	args := []string{"--image", "postgres", "--zone", "a", "deploy", "--image", "op", "--zone=b c", "--fast=false"}
	if _, err := parse(run, args); err != nil {
		t.Fatal(err)
	}
	d, err := parseDeploy(run, args, nil)
	if want := []string{"--image=postgres", "--zone=a", "--zone=b c", "--fast=false"}; err != nil || d.Image != "op" || !slices.Equal(d.Args, want) {
		t.Errorf("got %+v and %v, want the image op and %q", d, err, want)
	}
}
