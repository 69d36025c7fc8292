package deploy

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/kubetend/tend/internal/words"
	"github.com/kubetend/tend/internal/workload"
)

// validate finds now what would otherwise show only once a pod fails to start.
func (s Spec) validate() error {
	switch {
	case s.Image == "":
		return errors.New("install needs --image, as no image of tend is published; build one from its Dockerfile")
	case s.Replicas < 1:
		return errors.New("--replicas must be 1 or more")
	case s.Source.ConfigMap == s.recordName():
		return fmt.Errorf("tend keeps the state of the set in the ConfigMap %s; keep the files in another", s.Source.ConfigMap)
	case s.HookSecret != "" && s.Source.Git.URL == "" && s.Project == nil:
		return errors.New("--hook-secret needs --git, as only a URL is fetched")
	case s.HookSecret != "" && len(validation.IsDNS1035Label(s.name())) > 0:
		return fmt.Errorf("--hook-secret needs a Service, which cannot be named %s; choose a shorter name", s.name())
	case s.Rights.Role == s.name():
		return fmt.Errorf("install prints a Role %s, which would replace yours; give yours another name", s.name())
	}
	errs := []error{s.Set.Validate(), workload.CheckMemory(s.Memory), check("--image", s.Image, printable, oneWord), s.Source.validate(), s.Rights.validate()}
	errs = append(errs, check("--sops-key-secret", s.SOPSKeySecret, validation.IsDNS1123Subdomain), check("--hook-secret", s.HookSecret, validation.IsDNS1123Subdomain))
	for _, key := range slices.Sorted(maps.Keys(s.NodeSelector)) {
		if faults := append(content.IsLabelKey(key), content.IsLabelValue(s.NodeSelector[key])...); len(faults) > 0 {
			errs = append(errs, fmt.Errorf("--node-selector %q: %s", key+"="+s.NodeSelector[key], faults[0]))
		}
	}
	for _, flag := range s.SyncFlags {
		errs = append(errs, check("the argument", flag, printable))
	}
	return cmp.Or(errs...)
}

// A validator returns the faults of a value, as the functions of package validation do.
type validator func(string) []string

// check returns the first fault of a value, if one was given.
func check(flag, value string, validators ...validator) error {
	if value == "" {
		return nil
	}
	for _, validate := range validators {
		if faults := validate(value); len(faults) > 0 {
			return fmt.Errorf("%s %q: %s", flag, value, faults[0])
		}
	}
	return nil
}

func faultIf(faulty bool, fault string) []string {
	if faulty {
		return []string{fault}
	}
	return nil
}

// printable refuses what the console would print as something else.
func printable(text string) []string {
	return faultIf(words.Escape(text) != text, "must be UTF-8 without control characters")
}

func oneWord(text string) []string {
	return faultIf(strings.HasPrefix(text, "-") || strings.ContainsFunc(text, unicode.IsSpace), "must not start with a dash or contain a space")
}
