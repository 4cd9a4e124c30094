-- What the audit queries share.
SELECT;
