package desired

// CheckControls returns the first fault in the controls of a document that passes them on to
// other objects, as a Chart does.
func CheckControls(labels, annotations map[string]string) error {
	_, err := parseControls(labels, annotations)
	return err
}
