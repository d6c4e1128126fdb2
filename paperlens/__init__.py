"""PaperLens. The public interface is the command line and its JSON, not these modules."""
