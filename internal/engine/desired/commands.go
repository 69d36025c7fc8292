package desired

// The commands that messages about a Job recommend.

import (
	"fmt"
	"strings"

	"github.com/kubetend/tend/internal/object"
)

// RerunCommand returns the command that runs a Job of a set, or of a parent, again.
func RerunCommand(set object.Set, job object.Key) string {
	owner, name := set.Name, job.Name
	if set.Parent != nil {
		owner = set.Parent.Key.String()
	}
	if job.Namespace != set.Namespace {
		name = job.Namespace + "/" + name
	}
	return fmt.Sprintf("tend rerun %s %s/%s", owner, job.Kind, name)
}

// StopCommand returns the command that deletes a Job, and ends once its pods are gone.
func StopCommand(job object.Key) string {
	return fmt.Sprintf("kubectl delete %s -n %s %s --cascade=foreground", strings.ToLower(job.Kind), job.Namespace, job.Name)
}
